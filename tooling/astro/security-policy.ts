import { createHash } from 'node:crypto';
import { FRAME_SCRIPT } from '../../src/lib/python/frame-script.ts';
import { inlineScripts } from './inline-scripts.ts';
import { rewritePages } from './site-files.ts';

function sourceHash(script: string): string {
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}

function policyFor(html: string): string {
  const hashes = [...new Set([...inlineScripts(html), FRAME_SCRIPT].map(sourceHash))];
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(' ')}`,
    // Boards and Shiki's colours are drawn with `style` attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts a content security policy in every page, since a static host may send no headers. */
export function writeSecurityPolicies(folder: string): void {
  rewritePages(folder, (html) => {
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}">`;
    return html.replace(/<meta charset="utf-8"\s*\/?>/i, (charset) => charset + meta);
  });
}
