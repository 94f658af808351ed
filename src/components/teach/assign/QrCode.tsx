import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { download } from '../../common/download.ts';
import { Modal } from '../../common/Modal.tsx';
import { messages } from './messages.ts';

const words = messages.ready;
const SVG = 'image/svg+xml';
/** Past this many characters a code is over 100 squares wide. */
const DENSE = 900;

export function QrCode({ link, title }: { link: string; title: string }): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  const svg = useMemo(() => renderSVG(link, { ecc: 'L', border: 4 }), [link]);
  const picture = <img src={`data:${SVG},${encodeURIComponent(svg)}`} alt={words.qr} />;
  return (
    <div class="qr column">
      {picture}
      <div class="row">
        <button type="button" class="button small" onClick={() => setLarge(true)}>
          {words.enlarge}
        </button>
        <button
          type="button"
          class="button small"
          onClick={() => download(safeFileName(title, 'svg'), svg, SVG)}
        >
          {words.saveQr}
        </button>
      </div>
      {link.length > DENSE && <p class="muted">{words.dense}</p>}
      {isLarge && (
        <Modal label={words.qr} class="qr-large" onClose={() => setLarge(false)}>
          {(close) => (
            <>
              {picture}
              <button type="button" class="button" onClick={close}>
                {words.close}
              </button>
            </>
          )}
        </Modal>
      )}
    </div>
  );
}
