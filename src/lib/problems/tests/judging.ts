// What an exercise loads at its first check.
export { checkAnswer } from './standard.ts';
