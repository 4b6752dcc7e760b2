from .serve import serve

serve()
