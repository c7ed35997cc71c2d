import { adoptStyles } from "../../styles/adopt.ts";
import css from "./brag.css" with { type: "text" };

adoptStyles(css);
