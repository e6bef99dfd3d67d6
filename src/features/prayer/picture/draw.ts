import type { TimetablePicture } from '@/domain/prayer/timetable-picture';

// WhatsApp shrinks a picture to 1,600 pixels on its longer side. One of that size loses no sharpness.
const [WIDTH, HEIGHT] = [1080, 1600];
const MARGIN = 32;
const INNER = WIDTH - 2 * MARGIN;
const [BANNER, HEADINGS, NOTE_LINE] = [196, 52, 33];

// The light theme's colours, whichever the phone has. JPEG blurs hue, so text differs from its ground in lightness.
const [DEEP, GOLD, PAPER, INK, MUTED] = ['#0c4a3a', '#e9c679', '#fffefb', '#17261f', '#44524a'];
const [STRIPE, FRIDAY, FAST, UNSURE] = ['#f3efe3', '#d3e6d7', '#e9c67955', '#7d5a0c'];

export function drawTimetable({
  association,
  title,
  subtitle,
  columns,
  rows,
  notes,
}: TimetablePicture): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const family = getComputedStyle(document.body).fontFamily;
  function box(colour: string, top: number, height: number, left = 0, width = WIDTH): void {
    pen.fillStyle = colour;
    pen.fillRect(left, top, width, height);
  }
  /** Centred on `x`. What is too wide gets smaller letters. */
  function write(
    text: string,
    y: number,
    size: number,
    weight: number,
    colour: string,
    x = WIDTH / 2,
    room = INNER,
  ): void {
    pen.font = `${weight} ${size}px ${family}`;
    pen.font = `${weight} ${size * Math.min(1, room / (pen.measureText(text).width || 1))}px ${family}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y + size * 0.35);
  }
  pen.textAlign = 'center';

  pen.font = `400 25px ${family}`;
  const lines: string[] = [];
  for (const note of notes)
    for (const [index, word] of note.split(' ').entries())
      lines.push(index && pen.measureText(`${lines.at(-1)} ${word}`).width <= INNER ? `${lines.pop()} ${word}` : word);
  const top = BANNER + HEADINGS;
  const row = Math.floor((HEIGHT - top - lines.length * NOTE_LINE - MARGIN) / rows.length);
  const bottom = top + row * rows.length;

  box(PAPER, 0, HEIGHT);
  box(DEEP, 0, BANNER);
  write(association, 40, 32, 600, GOLD);
  write(title, 100, 68, 700, PAPER);
  write(subtitle, 160, 32, 500, PAPER);
  box(GOLD, BANNER, HEADINGS);
  rows.forEach(({ isFriday }, index) => {
    box(isFriday ? FRIDAY : index % 2 ? STRIPE : PAPER, top + index * row, row);
  });

  // In widths of a time's column.
  const shares = columns.map((_, index) => [0.7, 1.5][index] ?? 1);
  const unit = (WIDTH - MARGIN) / (columns.length + 0.2);
  let left = MARGIN / 2;
  columns.forEach(({ name, isFast }, column) => {
    const width = unit * (shares[column] ?? 1);
    const x = left + width / 2;
    if (isFast) box(FAST, top, bottom - top, left, width);
    write(name, BANNER + HEADINGS / 2, 29, 700, DEEP, x, width - 6);
    rows.forEach(({ cells, isFriday, isUnsure }, index) => {
      const weight = isFast || isFriday ? 700 : 500;
      const colour = isUnsure ? UNSURE : column ? INK : MUTED;
      write(cells[column] ?? '', top + (index + 0.5) * row, column < 2 ? 28 : 32, weight, colour, x, width - 6);
    });
    left += width;
  });

  box(DEEP, bottom, HEIGHT);
  const notesTop = (bottom + HEIGHT - (lines.length - 1) * NOTE_LINE) / 2;
  lines.forEach((line, index) => {
    write(line, notesTop + index * NOTE_LINE, 25, 400, PAPER);
  });
  // A PNG is 2.5 times the size, and WhatsApp sends a picture as a JPEG anyway.
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.5));
}
