// A page's calculators, with the modules that join in through `onSession`.

import "./calculator/chance.js";
import "./picker/mount.js";

export { mount } from "./calculator/mount.js";
