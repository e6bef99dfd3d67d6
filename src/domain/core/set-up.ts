/**
 * What members are offered only once the committee has set it up. A kind's `setsUp` says which records count, and a menu
 * entry's `needs` hides it until the phone holds one. So what is kept to a circle counts only for its members.
 */
export type Offer = 'giving' | 'circles' | 'committee' | 'gallery' | 'quizzes' | 'resources';
