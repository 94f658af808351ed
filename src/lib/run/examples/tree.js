import turtle from 'turtle';

function branch(length) {
  if (length < 25) return;
  turtle.forward(length);
  turtle.left(30);
  branch(length * 0.7);
  turtle.right(60);
  branch(length * 0.7);
  turtle.left(30);
  turtle.backward(length);
}

turtle.left(90);
branch(100);
