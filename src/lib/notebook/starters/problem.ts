// %% [markdown]
// # Add up the digits
//
// Write `digitSum`, which returns the sum of the digits of a whole number `n`. The digits
// of 472 add up to 13.

// %% role="problem"
function digitSum(n: number): number {
  if (n < 10) return n;
  return (n % 10) + digitSum(Math.floor(n / 10));
}

// %% role="tests"
console.assert(digitSum(472) === 13);
digitSum(7);
// BEGIN HIDDEN TESTS
digitSum(0);
digitSum(10);
digitSum(99999);
// END HIDDEN TESTS
