import { pathOf } from "#lib/site/games";
import { isStandalone } from "#lib/site/site";

/** The address of the game's start panel. */
export const BLOCKS_HOME: string = isStandalone ? "#" : pathOf("blocks");
