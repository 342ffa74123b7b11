import type { ShownGrid } from "../../api/types.ts";
import { Source } from "./Remark.tsx";

export function Grid({ grid }: { grid: ShownGrid }) {
  return (
    <figure class="figures" data-ours={grid.ours || undefined}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div tabIndex={0}>
        <table>
          {grid.headings.some(Boolean) && (
            <thead>
              <tr>{grid.headings.map((heading) => (heading ? <th scope="col">{heading}</th> : <td />))}</tr>
            </thead>
          )}
          <tbody>
            {grid.rows.map(([first, ...others], place) => (
              <tr key={place}>
                <th scope="row">{first}</th>
                {others.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Source {...grid} />
    </figure>
  );
}
