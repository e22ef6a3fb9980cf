inkling_library(what_if_page
  choice_fields.cpp design_form.cpp log_grid.cpp report_views.cpp roofline_plot.cpp sweep_plot.cpp what_if_page.cpp)
target_link_libraries(inkling_what_if_page PUBLIC inkling_what_if inkling_widgets)
