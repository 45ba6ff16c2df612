# Reads what `nm -P` prints.

# One text for each member of an archive, or each object.
function(_cudardc_tables_of_members out table)
  string(REGEX REPLACE "(^|\n)[^\n]*:\n" "\n;\n" members "\n${table}")
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

# The strong definitions in such a text, and the weak ones.
function(_cudardc_symbols_by_strength out_strong out_weak table)
  string(REGEX MATCHALL "[A-Za-z0-9_]+ [BDRT] " strong "${table}")
  string(REGEX MATCHALL "[A-Za-z0-9_]+ [VWu] " weak "${table}")
  foreach(kind IN ITEMS strong weak)
    list(TRANSFORM ${kind} REPLACE " . $" "")
    set(${out_${kind}} "${${kind}}" PARENT_SCOPE)
  endforeach()
endfunction()
