import type { Assignment } from '../assignment.ts';

export const LAUNCH_PAGE = 'scorm/index.html';
export const ASSIGNMENT_FILE = 'scorm/assignment.json';

/** Plain ASCII, since some platforms ignore a manifest's encoding. */
function xml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[^ -~]|[<>&"']/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** A SCORM 1.2 manifest of one item. It has no mastery score, which would override the status. */
export function manifestFor({ id, title }: Assignment, paths: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="stackbook-${id.replaceAll('/', '-')}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${xml(title)}</title>
      <item identifier="assignment" identifierref="pages" isvisible="true">
        <title>${xml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="pages" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${paths.map((path) => `      <file href="${xml(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
