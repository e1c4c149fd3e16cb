// The script of a page that needs none but for its language.
import { adoptServed } from "./language.tsx";

void adoptServed();
