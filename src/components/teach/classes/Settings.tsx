import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  type BehindRule,
  CLASS_LIMITS,
  type SchoolClass,
} from '../../../lib/classroom/class/school-class.ts';
import { Dialog } from '../grade/Dialog.tsx';
import { messages as grade } from '../grade/messages.ts';
import { changeClass, eraseClass } from '../stored/classes.ts';
import { messages } from './messages.ts';
import { NameForm } from './NameForm.tsx';

interface Props {
  readonly schoolClass: SchoolClass;
}

const words = messages.settings;
const MOST: BehindRule = { belowPercent: 100, missing: CLASS_LIMITS.assignments };

function Threshold({
  schoolClass,
  test,
}: Props & { readonly test: keyof BehindRule }): JSX.Element {
  const { id, behind } = schoolClass;
  const [typed, setTyped] = useState<string | null>(null);
  // A refused "150" must not leave the 15 that was typed on the way to it.
  const before = useRef(behind[test]);
  const isAllowed = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= MOST[test];
  const isWrong = typed !== null && !isAllowed(typed);
  return (
    <>
      <label class="field inline">
        {words[test]}
        <input
          type="text"
          inputMode="numeric"
          size={3}
          value={typed ?? behind[test]}
          aria-invalid={isWrong}
          onFocus={() => {
            before.current = behind[test];
          }}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            const number = isAllowed(value) ? Number(value) : before.current;
            void changeClass(id, (old) => ({ behind: { ...old.behind, [test]: number } }));
          }}
        />
      </label>
      {isWrong && (
        <p class="field-error" role="alert">
          {words.badNumber(MOST[test])}
        </p>
      )}
    </>
  );
}

export function Settings({ schoolClass }: Props): JSX.Element {
  const { id, name } = schoolClass;
  const [isErasing, setErasing] = useState(false);
  async function erase(): Promise<void> {
    await eraseClass(id);
    location.hash = '';
  }
  return (
    <div class="tiles grade-rules class-cards">
      <div class="card column">
        <fieldset class="column">
          <legend>{words.behind}</legend>
          <Threshold schoolClass={schoolClass} test="belowPercent" />
          <Threshold schoolClass={schoolClass} test="missing" />
          <p class="muted">
            <span role="status">{messages.table.rule(schoolClass.behind)}</span> {words.off}
          </p>
        </fieldset>
      </div>
      <div class="card column">
        <NameForm of={schoolClass} onName={(chosen) => changeClass(id, () => ({ name: chosen }))} />
      </div>
      <div class="card column">
        <p>{words.eraseWhat}</p>
        <div>
          <button type="button" class="button" onClick={() => setErasing(true)}>
            {words.erase}
          </button>
        </div>
      </div>
      {isErasing && (
        <Dialog title={words.eraseTitle} onClose={() => setErasing(false)}>
          <p>{words.eraseWhy(name)}</p>
          <div>
            <button type="button" class="button danger" onClick={erase}>
              {grade.start.removeSure}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
