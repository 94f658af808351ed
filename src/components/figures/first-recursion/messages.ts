export const messages = {
  asks: (n: number) => `${n} plus the answer to`,
  nothingLeft: 'There is nothing to add up, so the answer is 0.',
  finishes: (n: number, rest: number, result: number) => `${n} + ${rest} = ${result}`,
  ruler: (lengths: readonly number[]) =>
    `A ruler with marks of length ${lengths.join(', ')}. Each half is a smaller ruler.`,
  answer: (result: number) => `answer ${result}`,
};
