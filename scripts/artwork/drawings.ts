// The sample content's pictures: plain geometry in the app's colours, so that none shows a person or needs a licence.

const [GREEN, NIGHT, GOLD, SAND, CLAY] = ['#0c4a3a', '#14284b', '#e2bb66', '#f3e7c9', '#a4552f'];

const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

function star(x: number, y: number, radius: number, paint: string): string {
  const points = repeat(16, (index) => {
    const [reach, angle] = [index % 2 ? radius * 0.765 : radius, (index * Math.PI) / 8];
    return `${x + reach * Math.sin(angle)},${y - reach * Math.cos(angle)} `;
  });
  return `<polygon points="${points}" ${paint}/>`;
}

function arch(x: number, top: number, half: number, bottom: number, fill: string): string {
  const side = (sign: number) => `${x + sign * half} ${top + half * 1.4}`;
  const bend = (sign: number) => [
    `${x + sign * half * 0.25} ${top + half * 0.45}`,
    `${x + sign * half} ${top + half * 0.6}`,
  ];
  return `<path fill="${fill}" d="M${x} ${top}C${bend(1).join(' ')} ${side(1)}V${bottom}H${x - half}L${side(-1)}C${bend(-1).reverse().join(' ')} ${x} ${top}z"/>`;
}

function lantern(x: number, y: number, size: number): string {
  return `<path d="M${x} 0V${y}" stroke="${GOLD}" stroke-width="2"/><g transform="translate(${x} ${y}) scale(${size})">
    <circle cy="52" r="62" fill="${SAND}" opacity=".12"/><path fill="${GOLD}" d="M0 0 26 24l6 52-20 20h-24l-20-20 6-52z"/>${arch(0, 28, 14, 76, '#fff6dc')}</g>`;
}

function mosque(fill: string, door: string): string {
  const minaret = (x: number) =>
    `${arch(x, 140, 13, 480, fill)}<rect x="${x - 20}" y="205" width="40" height="9" fill="${fill}"/>`;
  return `${arch(320, 150, 84, 480, fill)}${arch(200, 250, 40, 480, fill)}${arch(440, 250, 40, 480, fill)}${minaret(110)}${minaret(530)}
    <rect y="372" width="640" height="120" fill="${fill}"/><rect x="110" y="320" width="420" height="60" fill="${fill}"/>
    ${repeat(5, (index) => arch(200 + index * 60, index === 2 ? 300 : 330, index === 2 ? 24 : 13, 392, door))}`;
}

const sky = (top: string, bottom: string): string =>
  `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient><rect width="640" height="480" fill="url(#sky)"/>`;

const rosette = (ground: string, ink: string): string =>
  `<rect width="640" height="480" fill="${ground}"/>${star(320, 240, 190, `fill="none" stroke="${ink}" stroke-width="10"`)}${star(320, 240, 130, `fill="${ink}"`)}${star(320, 240, 62, `fill="${ground}"`)}`;

/** The inside of a 640 by 480 SVG, by file name. */
export const DRAWINGS: Record<string, string> = {
  arches: `${sky(GREEN, '#17705a')}${repeat(3, (index) => {
    const x = 120 + index * 200;
    return `${arch(x, 100, 84, 480, GOLD)}${arch(x, 112, 76, 480, '#083428')}${star(x, 250, 36, `fill="${GOLD}"`)}${star(x, 250, 17, 'fill="#083428"')}`;
  })}`,
  lanterns: `${sky('#6d3220', CLAY)}${lantern(110, 150, 1)}${lantern(250, 210, 1.3)}${lantern(400, 120, 1.15)}${lantern(535, 200, 1)}`,
  dome: `${sky('#a9d6cd', SAND)}<circle cx="455" cy="180" r="52" fill="#fff6dc"/>${mosque(GREEN, GOLD)}`,
  night: `${sky(NIGHT, '#3b5587')}${repeat(26, (index) => star((index * 197) % 640, 60 + ((index * 83) % 190), 2 + (index % 3), `fill="${SAND}"`))}
    <path fill="${GOLD}" d="M470 100a42 42 0 1 0 34 62 36 36 0 0 1-34-62z"/>${mosque('#0a1730', GOLD)}`,
  'star-green': rosette(GREEN, GOLD),
  'star-gold': rosette(GOLD, GREEN),
  'star-night': rosette(NIGHT, SAND),
};
