import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../lib/common/input-error.ts';
import { type Command, readArguments } from '../command.ts';
import { fileError } from '../files.ts';
import { siteFolder } from '../site-folder.ts';

/** Whether copying would replace something that an earlier export did not put there. */
async function firstClash(site: string, target: string): Promise<string | undefined> {
  const home = await readFile(join(target, 'index.html'), 'utf8').catch(() => '');
  if (home.includes('<meta name="application-name" content="Stackbook"')) return undefined;
  return (await readdir(site)).find((name) => existsSync(join(target, name)));
}

export const command: Command = {
  usage: ['export DIR'],
  summary: 'Copies the site into a folder, ready for any static host.',
  async run(args: string[]): Promise<void> {
    const { positionals } = readArguments(args, {});
    if (positionals.length !== 1) throw new InputError('Name one folder: stackbook export DIR');
    const [target] = positionals;
    const site = siteFolder();
    const clash = await firstClash(site, target);
    if (clash) {
      throw new InputError(
        `${join(target, clash)} would be replaced, so nothing was copied. ` +
          'Choose a new or empty folder, or one that holds an earlier export.',
      );
    }
    try {
      await mkdir(target, { recursive: true });
      await cp(site, target, { recursive: true });
    } catch (error) {
      throw fileError('write to', target, error);
    }
    console.log(`Copied the site to ${target}. Any web server can serve it, from any folder.`);
  },
};
