import { loadRules } from "../../sand/rules";
import { SandPage } from "../../sand/SandPage";
import { SAND_KIT } from "../../sand/versus/kit";
import { mountFallingGame } from "../falling";

mountFallingGame(loadRules, SandPage, SAND_KIT);
