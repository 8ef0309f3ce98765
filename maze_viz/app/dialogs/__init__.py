"""Dialogs. Each works by keyboard alone as well as by mouse."""
