export function reverse(text: string): string {
  if (text === '') return '';
  const rest = reverse(text.slice(1));
  return rest + text[0];
}
