import { Component, type ComponentChildren } from 'preact';

interface UnchangedProps {
  /** All that `draw` depends on. */
  signs: readonly unknown[];
  draw(): ComponentChildren;
}

/** Draws again only when one of its `signs` changes. */
export class Unchanged extends Component<UnchangedProps> {
  override shouldComponentUpdate({ signs }: UnchangedProps): boolean {
    return signs.some((sign, index) => sign !== this.props.signs[index]);
  }

  render(): ComponentChildren {
    return this.props.draw();
  }
}
