/** For heavy work that should not hold back what is about to be shown. A hidden tab gets no frame, hence the timer. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 300);
  });
}
