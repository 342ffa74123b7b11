import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../../api/http.ts";
import { sittings } from "../../api/sittings.ts";
import type { ShownPhoto } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { announce } from "../../ui/Toast.tsx";
import { Tool } from "../../ui/Tool.tsx";
import { useFetched } from "../../ui/useFetched.ts";
import { usePhone } from "../phone.ts";

/** The server's limit. A browser would take its early refusal for a lost connection. */
const MOST_BYTES = 30 * 2 ** 20;

export function Photo({ photo }: { photo: ShownPhoto }) {
  const { taps } = usePhone();
  const { target, label, checksum } = photo;
  const address = usePicture(checksum);
  const [enlarged, setEnlarged] = useState(false);
  const camera = useRef<HTMLInputElement>(null);
  const files = useRef<HTMLInputElement>(null);
  const keep = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file && file.size > MOST_BYTES) announce(new Failure("photo_too_large"));
    else if (file) taps.photograph(photo, file);
    // Otherwise picking the same file again would do nothing.
    input.value = "";
  };
  const words = t().companion.photo;
  return (
    <div class="photo" data-target={target}>
      <p>
        {label} <span role="status">{taps.isWaiting(target) && words.sending}</span>
      </p>
      {address && (
        <button type="button" title={words.enlarge} onClick={() => setEnlarged(true)}>
          <img src={address} alt={label} />
        </button>
      )}
      <div class="actions">
        <button type="button" class="button by-camera" onClick={() => camera.current?.click()}>
          <Glyph name="camera" />
          {checksum ? words.retake : words.take}
        </button>
        <button type="button" class="button" onClick={() => files.current?.click()}>
          <Glyph name="upload" />
          {words.choose}
        </button>
        {checksum && <Tool glyph="trash" label={words.remove} onClick={() => taps.photograph(photo)} />}
      </div>
      <input ref={camera} type="file" accept="image/*" capture="environment" hidden onChange={keep} />
      <input ref={files} type="file" accept="image/jpeg,image/png,image/webp" hidden onChange={keep} />
      {enlarged && address && (
        <Dialog title={label} class="enlarged" onClose={() => setEnlarged(false)}>
          <img src={address} alt={label} />
        </Dialog>
      )}
    </div>
  );
}

/** A picture is given only for a key, which an `img` cannot send. */
function usePicture(checksum = ""): string | undefined {
  const phone = usePhone();
  const { data: address } = useFetched(
    async () =>
      checksum ? URL.createObjectURL(await sittings.photo(phone.id, phone.key, checksum)) : undefined,
    [checksum, phone.feed.live.offline.value],
  );
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  return checksum ? address : undefined;
}
