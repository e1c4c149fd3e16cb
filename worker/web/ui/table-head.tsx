import type { ComponentChildren, JSX } from "preact";

export function TableHead({ titles }: { titles: ComponentChildren[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {titles.map((title, at) => (
          <th key={at} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}
