/** A drawing for each `Lot.drawing`, within 120 by 120. */

import type { FunctionComponent } from "preact";
import { Emblem } from "../../icons/Icon.tsx";
import { Door, Flag, House, Rampart, Tower, Wall, Window } from "./masonry.tsx";

interface Sign {
  icon: string;
}

function Crest({ icon, x = 0, on }: Sign & { x?: number; on: number }) {
  return (
    <g class="blazon" transform={`translate(${x} ${-on})`}>
      <path class="flag" d="M-8-9H8V2q0 6-8 9-8-3-8-9z" />
      <Emblem name={icon} size={13} />
    </g>
  );
}

const Hall = ({ icon }: Sign) => (
  <>
    <Tower width={20} height={74} />
    <House x={-32} width={34} height={26} />
    <House x={32} width={34} height={26} />
    <House width={44} height={38} />
    {[-40, -30, 30, 40].map((x) => (
      <Window x={x} on={9} />
    ))}
    <Door />
    <Crest icon={icon} on={31} />
  </>
);

const Keep = ({ icon }: Sign) => (
  <>
    <Flag on={98} />
    <Rampart on={60} width={20} height={36} />
    <Window on={80} />
    <Rampart width={46} height={66} />
    <Rampart width={84} height={32} />
    <Tower x={-44} width={22} height={54} />
    <Tower x={44} width={22} height={54} />
    <Crest icon={icon} on={52} />
    <Door width={17} />
  </>
);

const Guild = ({ icon }: Sign) => (
  <>
    <circle class="aura" cy={-72} r={34} />
    <Tower x={-19} on={24} width={12} height={26} />
    <Tower x={18} on={24} width={12} height={38} />
    <Tower on={50} width={19} height={36} />
    <Rampart on={24} width={28} height={30} />
    <Rampart width={48} height={24} />
    <Crest icon={icon} on={42} />
    <Window x={-15} on={8} />
    <Window x={15} on={8} />
    <Door width={11} />
    <path class="sparks" d="M-30-84l2-6 2 6 6 2-6 2-2 6-2-6-6-2zM26-96l1-4 1 4 4 1-4 1-1 4-1-4-4-1z" />
  </>
);

const Hut = ({ icon }: Sign) => (
  <>
    <Tower x={-30} width={20} height={52} />
    <Flag x={36} on={30} />
    <House x={32} width={28} height={20} />
    <House width={46} height={32} />
    <Window x={34} on={6} />
    <Window x={-14} on={10} />
    <Window x={14} on={10} />
    <Crest icon={icon} on={32} />
    <Door width={11} />
  </>
);

const Manor = ({ icon }: Sign) => (
  <>
    <Tower x={-28} width={18} height={66} />
    <Tower x={28} width={18} height={66} />
    <Rampart width={100} height={16} />
    <House width={48} height={48} />
    <Window x={-15} on={14} />
    <Window x={15} on={14} />
    <Crest icon={icon} on={38} />
    <Door width={14} />
  </>
);

const Palace = ({ icon }: Sign) => (
  <>
    <circle class="aura" cy={-64} r={46} />
    <Tower x={-24} width={17} height={72} />
    <Tower x={24} width={17} height={72} />
    <Tower width={26} height={80} />
    <Rampart width={88} height={28} />
    <Tower x={-47} width={17} height={46} />
    <Tower x={47} width={17} height={46} />
    <House width={38} height={40} />
    <Window x={-29} on={10} />
    <Window x={29} on={10} />
    <Crest icon={icon} on={37} />
    <Door width={15} />
  </>
);

const Shrine = ({ icon }: Sign) => (
  <>
    <circle class="aura" cy={-32} r={30} />
    <Wall width={84} height={5} />
    <Wall on={5} width={72} height={5} />
    <Tower x={-27} on={10} width={13} height={52} />
    <Tower x={27} on={10} width={13} height={52} />
    <House on={52} width={40} height={7} />
    <g class="relic">
      <Emblem name={icon} size={34} y={-30} />
    </g>
  </>
);

const Workshop = ({ icon }: Sign) => (
  <>
    <path class="smoke" d="M-24-72a6 6 0 01-1-11 8 8 0 0114-7 7 7 0 014 12 7 7 0 01-10 3 5 5 0 01-7 3z" />
    <Rampart x={-24} width={13} height={62} />
    <Tower x={34} width={20} height={44} />
    <House x={-4} width={58} height={30} />
    <Door x={-16} width={13} />
    <Window x={4} on={9} />
    <Window x={14} on={9} />
    <Crest icon={icon} x={-4} on={36} />
  </>
);

export const BUILDINGS: Record<string, FunctionComponent<Sign>> = {
  hall: Hall,
  keep: Keep,
  guild: Guild,
  hut: Hut,
  house: Manor,
  palace: Palace,
  shrine: Shrine,
  workshop: Workshop,
};
