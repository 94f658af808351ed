export { type Guess, guessLanguage } from '../source/guess-language.ts';
