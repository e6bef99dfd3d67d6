import * as FEATURES from '../features';

export type FeatureName = keyof typeof FEATURES;

/** What a feature's declaration can export. Each is an object, whose keys are unique among all features. */
type Part = 'collections' | 'writes' | 'permissions' | 'auditTopics' | 'downloads';

export type PartOf<Name extends FeatureName, P extends Part> = P extends keyof (typeof FEATURES)[Name]
  ? (typeof FEATURES)[Name][P]
  : Record<never, never>;

type KeyOf<P extends Part> = { [Name in FeatureName]: keyof PartOf<Name, P> }[FeatureName];

/** One part of all the features, as one object. */
export type Gathered<P extends Part> = {
  [Key in KeyOf<P>]: { [Name in FeatureName]: PartOf<Name, P>[Key & keyof PartOf<Name, P>] }[FeatureName];
};

const DECLARED: Record<FeatureName, { [P in Part]?: object }> = FEATURES;

const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

const partOf = (name: FeatureName, part: Part): object => DECLARED[name][part] ?? {};

export function gather<P extends Part>(part: P): Gathered<P> {
  return Object.assign({}, ...FEATURE_NAMES.map((name) => partOf(name, part)));
}

/** The feature that declares a collection or a write. Undefined for any other name, such as one that a client made up. */
export function featureOf(part: Part, key: unknown): FeatureName | undefined {
  return FEATURE_NAMES.find((name) => Object.keys(partOf(name, part)).some((known) => known === key));
}
