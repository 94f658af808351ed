// %% [markdown]
// # A turtle draws a tree
//
// A turtle is a pen that you steer. A branch is a line with two smaller branches at its
// tip, so `branch` calls itself twice. Then it backs up, and leaves the turtle as it found it.
//
// Point at a call in the recursion tree to light the strokes that it made. Click a stroke to
// go to the step that drew it.

// %%
import * as turtle from 'stackbook/turtle';

function branch(size: number): void {
  if (size < 35) {
    turtle.dot(12, 'seagreen');
    return;
  }
  turtle.penSize(Math.floor(size / 10));
  turtle.forward(size);
  turtle.left(30);
  branch(Math.floor((size * 3) / 4));
  turtle.right(60);
  branch(Math.floor((size * 3) / 4));
  turtle.left(30);
  turtle.penUp();
  turtle.back(size);
  turtle.penDown();
}

turtle.color('sienna');
turtle.left(90);
branch(96);
console.log(turtle.distance(0, 0) < 1 ? 'back at the root' : 'lost');

// %% [markdown]
// **Try:** change 35 to 20. How many leaves will there be? Then delete
// `turtle.back(size)`, and step to the first branch that starts in the wrong place.
