"""What people look at: reports, episodes, plans and progress, as tables, in the terminal and as pages."""
