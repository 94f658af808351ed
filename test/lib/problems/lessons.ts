import { runCode } from '../../../src/lib/engines/node.ts';
import { notebookFromProgram } from '../../../src/lib/notebook/program-file.ts';
import { ownExercise } from '../../../src/lib/problems/exercise.ts';
import { itemsOf, modelAnswers } from '../../../src/lib/problems/lesson.ts';
import { prepareLesson } from '../../../src/lib/problems/prepare.ts';

export const prepare = (source, language = 'python') =>
  prepareLesson(notebookFromProgram(source, language, 'Lesson'), 'abc', runCode);

export async function lessonOf(source, language) {
  const { lesson, faults } = await prepare(source, language);
  if (faults.length > 0) throw faults[0];
  return lesson;
}

/** A lesson of one problem. */
export function problemText(solution, tests, language = 'python', options = '') {
  const mark = language === 'python' ? '#' : '//';
  return `${mark} %% role="problem" ${options}\n${solution}\n${mark} %% role="tests"\n${tests}`;
}

export function variantOf(
  lesson,
  { name = itemsOf(lesson).at(-1).name, seed = 's', answers = modelAnswers(lesson) } = {},
) {
  return ownExercise(lesson, name).variant({ seed, language: 'typescript', answers });
}

export const check = (lesson, answer, options) => variantOf(lesson, options).check(answer, runCode);

export const VOWELS = `# %% [markdown]
# # Vowels
#
# Write \`countVowels\`.

# %% role="problem" points="2" recursion="required"
def countVowels(text):
    """How many letters are vowels."""
    ### BEGIN SOLUTION
    if text == "":
        return 0
    return (text[0].lower() in "aeiou") + countVowels(text[1:])
    ### END SOLUTION

# %% role="tests"
assert countVowels("seed") == 2
countVowels("")
### BEGIN HIDDEN TESTS
assert countVowels("OUIJA") == 4, "Capitals count too."
for word in ["crypt", "sequoia", "stack"]:
    countVowels(word)
### END HIDDEN TESTS
`;
