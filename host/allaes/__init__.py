"""Host tools for allaes. The command line is the public interface; every module is internal."""
