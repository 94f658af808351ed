export const messages = {
  unknownEncoding: (name: string) =>
    `The file declares the encoding “${name}”, which cannot be read here. Save it as UTF-8, and remove its “coding” line.`,
  notInEncoding: (line: number, name: string) =>
    `Line ${line} is not in “${name}”, the encoding that the file declares. Correct its “coding” line, or save it in that encoding.`,
};
