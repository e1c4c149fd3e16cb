export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --paper: #f7f3ea; --card: #fffdf8; --ink: #25221c; --faint: #6b6454; --rule: #e4dcc9;
  --accent: #0b6b5d; --on-accent: #fff;
  /* Grows with the window, so that the back row can read it on a projector. */
  font: clamp(15px, 1.3vw, 28px) / 1.45 Inter, system-ui, sans-serif;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #13191a; --card: #1b2425; --ink: #eef0e9; --faint: #9aaaa6; --rule: #2c393a;
    --accent: #62d6bd; --on-accent: #0c1a17;
  }
}
* { box-sizing: border-box; }
body { max-width: 52rem; margin: 0 auto; padding: 2rem 1rem; background: var(--paper); color: var(--ink); }
code { font: 0.95em ui-monospace, Menlo, Consolas, monospace; color: var(--accent); overflow-wrap: anywhere; }

header { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: end; justify-content: space-between; margin-bottom: 1.6rem; }
h1 { margin: 0; font-size: 0.8rem; font-weight: 600; letter-spacing: 0.3em; text-transform: uppercase; color: var(--faint); }
.tiles { display: flex; gap: 0.35rem; margin-bottom: 0.6rem; letter-spacing: 0; color: var(--ink); }
.tiles b { width: 2.1rem; font-size: 2rem; line-height: 1.2; text-align: center; border-bottom: 0.2rem solid var(--accent); }
.join { margin: 0; font-size: 0.8rem; color: var(--faint); }
.join code {
  display: block; margin-top: 0.2rem; padding: 0.5rem 0.8rem; font-size: 0.95rem; user-select: all;
  background: var(--card); border: 1px solid var(--rule); border-radius: 0.5rem;
}

nav { display: inline-flex; margin: 0 0.6rem 0.6rem 0; padding: 0.2rem; background: var(--card); border: 1px solid var(--rule); border-radius: 2rem; }
nav a { padding: 0.4rem 0.85rem; border-radius: 2rem; font-size: 0.9rem; color: var(--faint); text-decoration: none; white-space: nowrap; }
nav a:hover { color: var(--ink); }
nav a:focus-visible { outline: 2px solid var(--ink); }
nav a[aria-current="page"] { background: var(--accent); color: var(--on-accent); font-weight: 600; }

main { margin-top: 0.5rem; background: var(--card); border: 1px solid var(--rule); border-radius: 0.9rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.5rem 1rem; text-align: right; white-space: nowrap; color: var(--faint); }
thead th { padding-top: 0.9rem; font-size: 0.7rem; letter-spacing: 0.08em; text-transform: uppercase; }
tbody tr { border-top: 1px solid var(--rule); }
tr > :nth-child(2) { width: 100%; text-align: left; white-space: normal; overflow-wrap: anywhere; }
tbody th, .points { font-size: 1.1rem; font-weight: 600; color: var(--ink); }
.points { color: var(--accent); }
.rank { padding-right: 0; text-align: center; }
.rank span { display: inline-block; width: 1.9rem; line-height: 1.9rem; border-radius: 50%; font-weight: 600; }
tr:nth-child(-n + 3) .rank span { color: #25221c; }
tr:nth-child(1) .rank span { background: #f2c744; }
tr:nth-child(2) .rank span { background: #cdd2d6; }
tr:nth-child(3) .rank span { background: #e2a877; }

.empty { padding: 3rem 1.5rem; text-align: center; }
.empty h2 { margin: 0; }
.empty p, footer { color: var(--faint); }
footer { margin-top: 1rem; font-size: 0.8rem; text-align: center; }

@media (max-width: 520px) {
  .detail { display: none; }
  th, td { padding-inline: 0.6rem; }
  .join { width: 100%; }
  nav { display: flex; margin-right: 0; }
  nav a { flex: auto; padding-inline: 0.3rem; text-align: center; }
}
`;
