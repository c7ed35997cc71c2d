import { adoptStyles } from "../../styles/adopt.ts";
import css from "./swccg.css" with { type: "text" };

adoptStyles(css);
