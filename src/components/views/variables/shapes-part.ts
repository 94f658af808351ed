// Fetched only for a run that has a list, a tree or a graph.
export { ShapesView } from '../shapes/ShapesView.tsx';
export { shapesSize, spareHeight } from '../shapes/shapes-size.ts';
