import { STARTERS } from '../../lib/notebook/starters.ts';
import { hashOf } from './address.ts';
import { messages } from './messages.ts';

export function StarterList({ onChoose }: { readonly onChoose?: () => void }) {
  return (
    <div class="starter-list">
      {Object.entries(messages.library.topics).map(([topic, heading]) => (
        <div key={topic}>
          <h3 class="eyebrow">{heading}</h3>
          <ul>
            {STARTERS.filter((starter) => starter.topic === topic).map(({ slug, title }) => (
              <li key={slug}>
                <a href={hashOf({ kind: 'starter', value: slug })} onClick={onChoose}>
                  {title}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
