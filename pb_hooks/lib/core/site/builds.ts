/** The folder of the build being served, or of the one before it, whose assets an open app may still ask for. */
export function buildFolder(build: 'current' | 'previous'): string {
  return $filepath.join($os.getenv('JAMAA_DIST') || $filepath.join(__hooks, '..', 'dist'), build);
}

export function readBuilt(name: string): string {
  return toString($os.readFile($filepath.join(buildFolder('current'), name)));
}
