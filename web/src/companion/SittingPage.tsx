import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { loadIcons } from "../icons/Icon.tsx";
import { door } from "../lobby/Doors.tsx";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { Offline } from "../ui/Offline.tsx";
import { useTitle } from "../ui/useTitle.ts";
import { forget, joined, remember } from "./joined.ts";
import { Phone, PhoneContext } from "./phone.ts";
import type { SittingRoute } from "./routes.ts";
import { SittingView } from "./SittingView.tsx";

export function SittingPage({ route }: { route: SittingRoute }) {
  const phone = useMemo(() => new Phone(route), []);
  const isNewcomer = useMemo(() => !route.host && !joined().some(({ id }) => id === route.sitting), []);
  const [state, refusal] = [phone.feed.state.value, phone.refusal.value];
  useEffect(() => {
    door.value = "box";
    return () => phone.close();
  }, []);
  useLayoutEffect(() => {
    if (state) phone.resume();
  }, [state === null]);
  useEffect(() => {
    if (state) void loadIcons(state.game);
  }, [state?.game]);
  useEffect(() => {
    if (refusal?.code === "no_such_sitting") forget(route.sitting);
    else if (state) remember(route, state);
  }, [state, refusal]);
  useTitle(state?.name);

  if (refusal) return <DeadEnd failure={refusal} />;
  if (!state) {
    const waiting = phone.taps.waiting.value.length;
    return (
      <>
        <Loading />
        <Offline live={phone.feed.live}>{waiting > 0 && <b>{t().companion.waiting(waiting)}</b>}</Offline>
      </>
    );
  }
  return (
    <PhoneContext.Provider value={phone}>
      <SittingView isNewcomer={isNewcomer} />
    </PhoneContext.Provider>
  );
}
