const KEEP_MILLISECONDS = 60_000;

/** Offers data as a file to save. */
export function download(name: string, data: string | Uint8Array | Blob, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.download = name;
  link.click();
  // The browser may ask where to save before it reads the data.
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
