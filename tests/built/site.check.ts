// One entry for every suite, so that the results are read once.
import "./addresses.suite.ts";
import "./search.suite.ts";
import "./pages.suite.ts";
