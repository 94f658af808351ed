import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { packageNotices } from '../../../lib/classroom/scorm/own-package.ts';
import { makeScormPackage, needsPython } from '../../../lib/classroom/scorm/package.ts';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { InputError } from '../../../lib/common/input-error.ts';
import { fetchSiteFile } from '../../../lib/common/site-url.ts';
import { addressOf } from '../../../lib/offline/release.ts';
import { download } from '../../common/download.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { type Lazy, useLazy } from '../../common/use-lazy.ts';
import { fetchRelease } from '../../offline/fetch-release.ts';
import { messages } from './messages.ts';
import { Warnings } from './Secrets.tsx';

const words = messages.scorm;

async function read(path: string): Promise<Uint8Array> {
  const response = await fetchSiteFile(addressOf(path));
  return new Uint8Array(await response.arrayBuffer());
}

async function savePackage(assignment: Assignment, withPython: boolean): Promise<string> {
  const paths = (await fetchRelease()).files.map(({ path }) => path);
  const zip = await makeScormPackage(assignment, { paths, read }, withPython);
  const name = safeFileName(
    assignment.title,
    assignment.own ? 'for-students.scorm.zip' : 'scorm.zip',
  );
  download(name, zip, 'application/zip');
  return words.saved(name, zip.length);
}

/** Empty where the package needs no Python. */
async function pythonWarning(assignment: Assignment): Promise<string> {
  return (await needsPython(assignment))
    ? words.python((await fetchRelease()).zippedPythonBytes)
    : '';
}

export function ScormExport({ assignment }: { assignment: Assignment }): JSX.Element {
  const warning = useLazy(() => pythonWarning(assignment));
  const [{ status, said }, setState] = useState<{ status: Lazy<string>['status']; said?: string }>({
    status: 'idle',
  });

  async function save(): Promise<void> {
    if (status === 'loading') return;
    setState({ status: 'loading' });
    try {
      setState({ status: 'ready', said: await savePackage(assignment, warning.value !== '') });
    } catch (error) {
      setState(
        error instanceof InputError
          ? { status: 'ready', said: error.message }
          : { status: 'failed' },
      );
    }
  }

  return (
    <section class="card column">
      <h3>{words.title}</h3>
      <p>{words.help}</p>
      <Warnings sentences={packageNotices(assignment)} />
      {warning.value && <p class="notice is-current">{warning.value}</p>}
      <div class="row">
        <button type="button" class="button" disabled={warning.value === null} onClick={save}>
          {words.make}
        </button>
        <span role="status">{said}</span>
      </div>
      <LoadStatus
        lazy={warning.status === 'failed' ? warning : { status, retry: save }}
        what={words.files}
      />
    </section>
  );
}
