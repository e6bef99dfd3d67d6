export const sampleFile = (name: string): filesystem.File =>
  $filesystem.fileFromPath($filepath.join(__hooks, 'sample', name));

export function picture(name: string): { image: filesystem.File; imageSmall: filesystem.File } {
  // The drawings are light enough to serve as both versions.
  return { image: sampleFile(`${name}.webp`), imageSmall: sampleFile(`${name}.webp`) };
}
