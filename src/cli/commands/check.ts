import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError } from '../../lib/common/input-error.ts';
import { runCode } from '../../lib/engines/node.ts';
import { exerciseIds, loadExercise } from '../../lib/exercises/catalogue.ts';
import { BOOK_SEED, type Exercise } from '../../lib/exercises/exercise.ts';
import { plainText } from '../../lib/exercises/prose.ts';
import { type CourseLanguage, languageOfFile } from '../../lib/languages/languages.ts';
import { type Command, readArguments } from '../command.ts';
import { readInputText } from '../files.ts';
import { runningAs, withDeclarations } from '../javascript-answer.ts';

const USAGE = 'check EXERCISE ANSWER [--seed S] [--json]';
const SEE_LIST = 'stackbook check --list prints the ids.';

/** Above the sandbox's own limit, which is then the one that speaks. */
const MOST_BYTES = 10_000_000;

function exerciseNamed(name: string): Promise<Exercise> {
  if (exerciseIds().includes(name)) return loadExercise(name);
  throw new InputError(
    existsSync(name)
      ? `Cannot check against ${name}: EXERCISE must be an exercise's id, not a file. ${SEE_LIST}`
      : `There is no exercise "${name}". ${SEE_LIST}`,
  );
}

function languageOfAnswer(path: string): CourseLanguage {
  const language = languageOfFile(path);
  if (!language) {
    throw new InputError(`Cannot check ${path}: its name must end in .js, .ts or .py.`);
  }
  return language === 'javascript' ? 'typescript' : language;
}

export const command: Command = {
  usage: [USAGE, 'check --list'],
  summary: "Mark a .js, .ts or .py file as an answer to an exercise, or list the exercises' ids",
  async run(args): Promise<void> {
    const { values, positionals } = readArguments(args, {
      seed: { type: 'string' },
      json: { type: 'boolean' },
      list: { type: 'boolean' },
    });
    if (values.list) {
      if (args.length > 1) throw new InputError('--list takes nothing else.');
      console.log(exerciseIds().join('\n'));
      return;
    }
    if (positionals.length !== 2) {
      throw new InputError(`Name an exercise and a file of code: stackbook ${USAGE}`);
    }
    const [id, path] = positionals;
    const exercise = await exerciseNamed(id);
    const language = languageOfAnswer(path);
    const { checkCode } = exercise.variant({ seed: values.seed ?? BOOK_SEED, language });
    if (!checkCode) {
      throw new InputError(`${id} is not answered with code, so a file cannot answer it.`);
    }

    const text = await readInputText(path, MOST_BYTES);
    const name = path.toLowerCase();
    const { score, line, ...verdict } = await (languageOfFile(path) === 'javascript'
      ? checkCode(withDeclarations({ name, text }), runningAs(extname(name), runCode))
      : checkCode(text, runCode));
    const message = plainText(verdict.message);
    if (values.json) {
      console.log(JSON.stringify({ score, message }));
    } else {
      const place = line === undefined ? '' : `${path}:${line}: `;
      // A verdict quotes the answer's own text, and a terminal obeys control characters.
      const shown = message.replace(/[^\P{Cc}\n]/gu, ' ');
      console.log(`${place}${shown}\n\nScore: ${Math.round(100 * score)}%`);
    }
  },
};
