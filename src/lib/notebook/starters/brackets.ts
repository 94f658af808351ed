// %% [markdown]
// # Bracket matching
//
// The bracket opened last must be the first to close, and "last in, first out" is a
// stack. Push each opening bracket. At a closing one, pop, and check that the two are
// a pair.

// %%
const partner: Record<string, string> = {
  ')': '(',
  ']': '[',
  '}': '{',
};

function isBalanced(text: string): boolean {
  const stack: string[] = [];
  for (const symbol of text) {
    if ('([{'.includes(symbol)) stack.push(symbol);
    else if (symbol in partner) {
      if (stack.pop() !== partner[symbol]) return false;
    }
  }
  return stack.length === 0;
}

console.log(isBalanced('{[()]()}'));

// %% [markdown]
// There are three ways to fail: the wrong partner, a bracket never closed, and a
// bracket never opened. Which line catches each?

// %%
console.log(isBalanced('([)]'));
console.log(isBalanced('(()'));
console.log(isBalanced('())'));

// %% [markdown]
// **Try:** return the index of the first bracket that is wrong, as an editor would.
