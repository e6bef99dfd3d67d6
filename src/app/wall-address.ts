/** The wall starts none of the app: no session, store, router or shell. So nothing of a member's can reach it. */
export const isWall = (): boolean => /^\/screen\/?$/i.test(location.pathname);
