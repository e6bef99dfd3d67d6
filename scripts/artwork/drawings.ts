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

const ground = (fill: string): string =>
  `<rect width="640" height="480" fill="${fill}"/>${arch(320, 18, 200, 480, '#ffffff45')}`;

const robe = (cloth: string, trim: string): string =>
  `<path fill="${cloth}" d="M292 78q28 26 56 0l52 22 58 168-40 14-36-104 20 262H238l20-262-36 104-40-14 58-168z"/>
   <path fill="none" stroke="${trim}" stroke-width="6" d="M292 80q28 28 56 0M320 94v120M187 256l40 14m226-14-40 14M240 424h160"/>${star(320, 224, 11, `fill="${trim}"`)}`;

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
  kanzu: ground('#a9c9bb') + robe('#fffdf6', '#b98a2e'),
  abaya: ground('#e6cdbd') + robe('#23262e', GOLD),
  'abaya-green': ground('#e6cdbd') + robe(GREEN, GOLD),
  hijab: `${ground('#d9d3e6')}<rect x="170" y="104" width="300" height="10" rx="5" fill="${CLAY}"/>${[
    '#8c4a5e',
    GREEN,
    '#c79a4a',
  ]
    .map(
      (cloth, index) =>
        `<path fill="${cloth}" d="M${192 + index * 88} 96h80l6 ${300 - index * 34}-92 -22z"/><path stroke="#fff5" stroke-width="3" d="M${216 + index * 88} 118l-4 ${240 - index * 34}m36 6-4 -${246 - index * 34}"/>`,
    )
    .join('')}`,
  mat: `${ground('#e9d9b0')}${repeat(22, (index) => `<path stroke="${CLAY}" stroke-width="3" d="M${215 + index * 10} 62v376"/>`)}
    <rect x="208" y="76" width="224" height="348" fill="${GREEN}"/><rect x="222" y="90" width="196" height="320" fill="none" stroke="${GOLD}" stroke-width="4"/>
    ${arch(320, 112, 76, 392, GOLD)}${arch(320, 122, 69, 385, '#083428')}${star(320, 270, 38, `fill="${GOLD}"`)}${star(320, 270, 17, 'fill="#083428"')}`,
  cap: `${ground('#b9cbdc')}<path fill="#fffdf6" d="M190 216q130-110 260 0v104q-130 40-260 0z"/><path fill="none" stroke="#b98a2e" stroke-width="4" d="M190 222q130 36 260 0m-260 84q130 38 260 0"/>
    ${repeat(5, (index) => star(220 + index * 50, 282 - (index - 2) ** 2 * 3, 19, 'fill="#b98a2e"'))}`,
  beads: `${ground('#c9dcc4')}${repeat(33, (index) => {
    const angle = (index * 2 * Math.PI) / 33;
    return `<circle cx="${320 + 116 * Math.sin(angle)}" cy="${210 + 116 * Math.cos(angle)}" r="11.5" fill="${index % 11 ? '#7a3f22' : GOLD}"/>`;
  })}<rect x="312" y="334" width="16" height="34" rx="8" fill="#7a3f22"/><path fill="${GREEN}" d="M314 366h12l16 62h-44z"/>`,
  'star-green': rosette(GREEN, GOLD),
  'star-gold': rosette(GOLD, GREEN),
  'star-night': rosette(NIGHT, SAND),
};
