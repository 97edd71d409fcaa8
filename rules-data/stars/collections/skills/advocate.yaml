name: Advocate
summary: Knowing the law, debating formally and speaking in public.
