# Each platform's libm rounds these in its own way, so the library must not link any of them.
execute_process(COMMAND "${NM}" --undefined-only "${LIBRARY}" OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES " U ")
    message(FATAL_ERROR "${NM} listed no symbols")
endif()
string(REGEX MATCHALL " U _*(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|fma|erfc?|[lt]gamma)[fl]?(_finite)?\n"
       inexact "${symbols}")
if(inexact)
    message(FATAL_ERROR "The library links inexact maths: ${inexact}")
endif()
