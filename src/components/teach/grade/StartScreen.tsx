import type { ComponentChildren, JSX } from 'preact';
import { GradebookList } from './GradebookList.tsx';
import { HandInDrop } from './HandInDrop.tsx';
import { messages } from './messages.ts';
import type { Opening } from './use-opening.ts';

interface Props {
  readonly opening: Opening;
  readonly status: ComponentChildren;
}

const words = messages.start;

export function StartScreen({ opening, status }: Props): JSX.Element {
  return (
    <>
      <header>
        <h1>{words.title}</h1>
        <p class="lede">{words.lede}</p>
      </header>
      {status}
      <div class="grade-start">
        <section class="card column" aria-labelledby="grade-drop">
          <h2 id="grade-drop">{words.drop}</h2>
          <p>{words.dropWhat}</p>
          <HandInDrop onFiles={opening.take} />
          <p class="muted">{words.dropAlso}</p>
        </section>
        <section class="column" aria-labelledby="grade-sample">
          <h2 id="grade-sample">{words.sample}</h2>
          <p>{words.sampleWhat}</p>
          <div>
            <button
              type="button"
              class="button primary"
              aria-disabled={opening.progress !== null}
              onClick={() => opening.progress || opening.openSample()}
            >
              {words.trySample}
            </button>
          </div>
          <details>
            <summary>{words.where}</summary>
            <dl class="grade-terms">
              {words.places.map(([platform, how]) => (
                <div key={platform}>
                  <dt>{platform}</dt>
                  <dd>{how}</dd>
                </div>
              ))}
            </dl>
          </details>
          <details>
            <summary>{words.trust}</summary>
            {words.trustWhat.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </details>
        </section>
      </div>
      <GradebookList />
    </>
  );
}
