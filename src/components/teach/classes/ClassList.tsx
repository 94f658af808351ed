import type { JSX } from 'preact';
import { newClass } from '../../../lib/classroom/class/school-class.ts';
import { MAX_GRADEBOOK_BYTES } from '../../../lib/classroom/grading/gradebook.ts';
import { claimsToBeClass } from '../../../lib/classroom/grading/sort-files.ts';
import { decodeText } from '../../../lib/common/decode-text.ts';
import { InputError } from '../../../lib/common/input-error.ts';
import { FileDrop } from '../../common/FileDrop.tsx';
import { readFileBytes } from '../../common/picked-files.ts';
import { ChoiceDialog } from '../grade/ChoiceDialog.tsx';
import { OpeningStatus } from '../grade/OpeningStatus.tsx';
import { takeClassFile } from '../grade/take-saved.ts';
import { Unreadable } from '../grade/Unreadable.tsx';
import { useOpening } from '../grade/use-opening.ts';
import { listClasses, putClass } from '../stored/classes.ts';
import { classHash } from '../stored/places.ts';
import { useStored } from '../stored/use-stored.ts';
import { messages } from './messages.ts';
import { NameForm } from './NameForm.tsx';

const words = messages.start;

async function make(name: string): Promise<void> {
  const schoolClass = newClass(name, new Date());
  await putClass({ schoolClass, gradebooks: [] });
  location.hash = classHash(schoolClass.id);
}

/** `notice` says why the list is shown in place of a class. */
export function ClassList({ notice }: { readonly notice?: string }): JSX.Element {
  const classes = useStored(listClasses) ?? [];
  const opening = useOpening({ site: () => ({ classId: null, assignmentId: null }) });
  const open = (file: File): void =>
    opening.attempt(async (ask): Promise<undefined> => {
      const text = decodeText(await readFileBytes(file, MAX_GRADEBOOK_BYTES));
      if (!claimsToBeClass(text)) throw new InputError(words.notAClass(file.name));
      const id = await takeClassFile(text, file.name, ask);
      if (id) location.hash = classHash(id);
    });

  return (
    <div class="grade">
      <header>
        <h1>{words.title}</h1>
        <p class="lede">{words.lede}</p>
      </header>
      {notice && <p class="notice is-current">{notice}</p>}
      <OpeningStatus opening={opening} />
      {classes.length > 0 && (
        <ul class="tiles class-tiles" aria-label={words.stored}>
          {classes.map(({ key, value, data }) => (
            <li key={key} class="card">
              {value ? (
                <>
                  <h2>
                    <a href={classHash(value.id)}>{value.name}</a>
                  </h2>
                  <span class="muted">{messages.facts(value)}</span>
                </>
              ) : (
                <Unreadable what={words.unreadable} name="class.json" data={data} />
              )}
            </li>
          ))}
        </ul>
      )}
      <div class="grade-start">
        <section class="card column" aria-labelledby="class-make">
          <h2 id="class-make">{words.make}</h2>
          <p>{words.makeWhat}</p>
          <NameForm onName={make} />
        </section>
        <section class="column" aria-labelledby="class-open">
          <h2 id="class-open">{words.open}</h2>
          <p>{words.openWhat}</p>
          <FileDrop label={words.choose} onFiles={([{ file }]) => open(file)} />
        </section>
      </div>
      <ChoiceDialog opening={opening} />
    </div>
  );
}
