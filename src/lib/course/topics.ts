export const IDEAS = ['arrays', 'stacks', 'recursion'] as const;
export const PUZZLES = ['arrows', 'hanoi', 'maze'] as const;
