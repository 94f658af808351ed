import { wordsOf } from './names.ts';

export type Role = 'name' | 'first' | 'last' | 'id' | 'login' | 'email' | 'canvasId' | 'section';

/** Which column holds what. */
export type Columns = Partial<Record<Role, number>>;

// Each is tried on a heading's words run together, without case or accents. Where a sheet has
// two columns for a role, the earlier pattern wins. Moodle and Classroom translate their headings.
const OF_A_STUDENT = '(students?|pupils?|learner|candidate|participant|user|school)';
const HEADINGS: readonly (readonly [Role, string])[] = [
  ['first', `${OF_A_STUDENT}?(first|given|fore)(names?)?|vorname|prenom|voornaam|fornamn|imie`],
  ['last', `${OF_A_STUDENT}?(last|family|sur)(names?)?|nachname|apellidos?|nomdefamille`],
  ['last', 'sobrenome|apelido|cognome|achternaam|efternamn|nazwisko|фамилия|姓'],
  ['email', `${OF_A_STUDENT}?e?mail(address|adresse|adres|id)?|adressedecourriel|courriel`],
  ['email', '(direccionde)?correo(electronico)?|enderecodeemail|indirizzoemail|adresseemail'],
  ['login', 'sisloginid|username|login(id|name)?|netid|anmeldename|benutzername|nombredeusuario'],
  ['name', `${OF_A_STUDENT}?(full)?names?|${OF_A_STUDENT}|lastfirst|lastnamefirstname`],
  ['name', 'nom(complet)?|nombres?(completo)?|nome(completo)?|naam|alumno|eleve|姓名|氏名|имя|名'],
  ['id', `sisuserid|idnumber|${OF_A_STUDENT}(id|number|no|num|nr|code)(number)?|orgdefinedid`],
  ['id', 'matrikel(nummer|nr)?|idnummer|matricul[ae]|numero(de?)?(id|identification|etudiant)'],
  ['id', '(roll|reg|registration|admission|matric|enroll?ment)(no|number)?|[su]?id|学号|学籍番号'],
  ['section', 'sections?|class|groups?|period|form|klasse|gruppe|classe|grupo'],
];
const PATTERNS = HEADINGS.map(([role, pattern]) => [role, new RegExp(`^(${pattern})$`)] as const);

/** The columns that a row names, if it is read as the header. */
export function columnsNamedBy(row: readonly string[]): Columns {
  const headings = row.map((cell) => wordsOf(cell.replace(/\(.*?\)/, '')).join(''));
  const columns: Columns = {};
  const taken = new Set<number>();
  for (const [role, pattern] of PATTERNS) {
    const index = headings.findIndex((heading, at) => !taken.has(at) && pattern.test(heading));
    if (index < 0 || role in columns) continue;
    columns[role] = index;
    taken.add(index);
  }
  const isCanvas =
    headings.some((heading) => /^sis(user|login)id$/.test(heading)) ||
    /^(student|lastname,firstname),id,section\b/.test(headings.join());
  if (isCanvas && headings.includes('id')) {
    columns.canvasId = headings.indexOf('id');
    if (columns.id === columns.canvasId) delete columns.id;
  }
  // Beside a column for half a name, "Name", "Nom" or "Nombre" is the other half.
  if (columns.name !== undefined && 'first' in columns !== 'last' in columns) {
    columns['first' in columns ? 'last' : 'first'] = columns.name;
    delete columns.name;
  }
  return columns;
}
